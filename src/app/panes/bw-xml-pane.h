#pragma once

#include "app/views/bw-pane.h"

#define BW_TYPE_XML_PANE (bw_xml_pane_get_type())
G_DECLARE_FINAL_TYPE(BwXmlPane, bw_xml_pane, BW, XML_PANE, BwPane)

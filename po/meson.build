catalogues = i18n.gettext(meson.project_name(), preset: 'glib')[0]
alias_target('catalogues', catalogues)

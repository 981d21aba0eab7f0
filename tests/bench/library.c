/* What `blockwise-cli learn -l LEARNER FILE` does, through libblockwise: library LEARNER FILE */
#include <blockwise.h>
#include <stdio.h>

int
main(int argc, char **argv)
{
  if (argc != 3)
    return 2;

  g_autoptr(BwInference) inference = bw_inference_new(argv[1]);
  g_autofree char *expression = bw_inference_learn_file(inference, argv[2], NULL)
                                    ? bw_inference_dup_expression(inference, "csle", NULL)
                                    : NULL;

  return expression == NULL || puts(expression) < 0;
}

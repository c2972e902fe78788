#include <stdio.h>
int main()
{
  int n, i, c, a = 1, sum = 0;

  printf("Enter the number of rows of Floyd's triangle to print\n");
  scanf("%d", &n);

  for (i = 1; i <= n; i++)
  {
    for (c = 1; c <= i; c++)
    {
      printf("%d ", a);
      if(i==n) sum=sum+a;
      a++;
    }
    printf("\n");
  }
  printf("sum=%d",sum);
  return 0;
}

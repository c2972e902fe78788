#include <stdio.h>
int main()
{
  int n,i,j,p,c=0,sum=0;
  printf("Enter a number\n");
  scanf("%d",&n);
  printf("Primes are\n");
  for(i=1;i<=n;i++)
  {
    p=1;
    for(j=2;j<i;j++)
      if(i%j==0) p=0;
    if(p==1)
    {
      printf("%d ",i);
      c++;
      sum=+i;
    }
  }
  printf("\ncount %d\n",c);
  printf("sum %d\n",sum);
  return 0;
}

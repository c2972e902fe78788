#include<stdio.h>
int main()
{
int n,i,count=0;
again:
printf("Enter the limit : ");
scanf("%d",&n);
if(n<1)
{
printf("\nWrong input\n");
goto again;
}
for(i=1;i<=n;i++)
{
if(i%3==0&&i%5==0)
printf("\nfizzbuzz");
else if(i%3==0)
printf("\nfizz");
else if(i%5==0)
printf("\nbuzz");
else
printf("\n%d",i);
if(i%3==0||i%5==0)
count++;
}
printf("\n\nNo. of replacements is %d",count);
return 0;
}

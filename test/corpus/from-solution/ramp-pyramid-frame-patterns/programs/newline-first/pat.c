#include<stdio.h>
int main()
{
int n,i,j;
do{
printf("Enter n:");
scanf("%d",&n);
if(n<=0||n>=10)
printf("wrong input\n");
}while(n<=0||n>=10);
for(i=0;i<n;i++)
{
printf("\n");
for(j=0;j<n-i-1;j++)
printf(" ");
for(j=0;j<=i;j++)
printf("*");
}
printf("\n");
for(i=0;i<n;i++)
{
printf("\n");
for(j=0;j<n-i-1;j++)
printf(" ");
for(j=0;j<=i;j++)
printf("%c",65+j);
for(j=i-1;j>=0;j--)
printf("%c",65+j);
}
printf("\n");
for(i=0;i<n;i++)
{
printf("\n");
for(j=0;j<n;j++)
if(i==0||j==0||i==n-1||j==n-1) printf("*"); else printf(" ");
}
return 0;
}

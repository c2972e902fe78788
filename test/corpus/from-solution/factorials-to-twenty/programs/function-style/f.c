#include<stdio.h>
long fact(int n)
{
long r=1;
while(n>0){r=r*n;n--;}
return r;
}
int main()
{
for(int i=1;i<=20;i++)
printf("fact(%d) -> %ld\n\n",i,fact(i));
}

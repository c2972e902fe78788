#include<stdio.h>
void row(int spaces,int bricks);
int main()
{
int n;
start:
printf("enter the height of stair : ");
scanf("%d",&n);
if(n<=0){
printf("wrong input enter again\n");
goto start;
}
if(n>10){
printf("wrong input enter again\n");
goto start;
}
printf("stored: %d\n",n);
for(int i=1;i<=n;i++)
{
    row(n-i,i);
}
return 0;
}

void row(int spaces,int bricks)
{
    int a;
    for(a=0;a<spaces;a++) printf(" ");
    for(a=0;a<bricks;a++) printf("#");
    printf(" \n");
}

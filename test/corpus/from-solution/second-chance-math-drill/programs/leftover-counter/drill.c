#include<stdio.h>
#include<stdlib.h>
#include<time.h>
int main()
{
int ch,n,a,b,c,u,s=0;
srand(time(0));
menu:
printf("1.ADD\n2.SUBTRACT\nEnter choice:");
scanf("%d",&ch);
if(ch>2||ch<1)
{printf("INVALID CHOICE\n");goto menu;}
again:
printf("Enter no of sums:");
scanf("%d",&n);
if(n>5||n<1)
{printf("INVALID NUMBER\n");goto again;}
for(int i=0;i<n;i++)
{
 printf("i=%d\n",i);
 do{
 a=rand()%10;
 b=rand()%10;
 }while(ch==2&&b>a);
 if(ch==1){c=a+b;printf("%d+%d=",a,b);}
 else{c=a-b;printf("%d-%d=",a,b);}
 scanf("%d",&u);
 if(u==c){printf("RIGHT\n");s=s+2;}
 else
 {
  printf("WRONG\nEnter again:");
  scanf("%d",&u);
  if(u==c){printf("RIGHT\n");s=s+1;}
  else printf("WRONG AGAIN. ANSWER IS %d\n",c);
 }
}
printf("MARKS=%d OUT OF %d",s,n+n);
}

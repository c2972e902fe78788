#include<stdio.h>
#include<stdlib.h>
#include<time.h>
int main(){
int lv,op,o,a,b,t,r,u,ok=0,i=0;
char s;
srand(time(NULL));
while(1){printf("level 1/2 :\n");scanf("%d",&lv);
 if(lv==1||lv==2)break;
 printf("error\n");}
while(1){printf("1 add 2 sub 3 mult 4 mix :\n");scanf("%d",&op);
 if(op>0&&op<5)break;
 printf("error\n");}
printf("lv=%d op=%d\n",lv,op);
do{
   if(lv==1){a=rand()%9+1;b=rand()%9+1;}
   else{a=rand()%90+10;b=rand()%90+10;}
   o=op;
   if(o==4)o=rand()%3+1;
   if(o==1){s='+';r=a+b;}
   else if(o==2){if(a<b){t=a;a=b;b=t;} s='-';r=a-b;}
   else{s='x';r=a*b;}
   printf("%d%c%d=\n",a,s,b);
   scanf("%d",&u);
   if(u==r){printf("right\n");ok++;}
   else printf("wrong ,its %d\n",r);
   i++;
   printf("i=%d ok=%d\n",i,ok);
}while(i<8);
printf("you got %d right\npercent %f\n",ok,ok/8.0*100);
if(ok>=6)printf("ready for next level\n");
else printf("ask teacher for help\n");
return 0;}

#include <stdio.h>
int main(){
 int a,b,u,e,t; char p;
 printf("prev: "); scanf("%d",&a);
 for(;;){ printf("curr: "); scanf("%d",&b); if(b>=a)break; puts("too small"); }
 printf("paperless: "); scanf(" %c",&p);
 u=b-a;
 e=u<=100?u*10:u<=300?1000+(u-100)*15:4000+(u-300)*25;
 t=e+(p=='y'?650:800);
 printf("units %d, energy %d.%02d, total %d.%02d\n",u,e/100,e%100,t/100,t%100);
 if(u>400)puts("high usage!");
}

#include <stdio.h>
int main(){
 int W[]={0,50,250},B[]={0,20,15},w=500,b=60,m=0,n=0,c=0,x,y;
 while(c!=5){
  printf("[1]espresso [2]americano [3]refill [4]report [5]off\n> ");
  scanf("%d",&c);
  if(c<1||c>5)puts("bad option");
  else if(c<3){
   if(w<W[c])puts("no water");
   else if(b<B[c])puts("no beans");
   else{w-=W[c];b-=B[c];m+=c+1;n++;puts(c==1?"espresso served":"americano served");}
  }
  else if(c==3){printf("water? ");scanf("%d",&x);printf("beans? ");scanf("%d",&y);w+=x;b+=y;}
  else if(c==4)printf("water=%d beans=%d money=%d\n",w,b,m);
 }
 printf("cups=%d\n",n);
}

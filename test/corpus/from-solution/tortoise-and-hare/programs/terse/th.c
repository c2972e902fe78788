#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int m[2][10]={{-2,-2,1,1,1,3,3,3,3,3},{-3,-3,0,0,0,2,2,6,6,6}},p[2]={1,1};
int main(){
 char c; int n=0;
 srand(time(0));
 printf("bet t/h: "); scanf(" %c",&c);
 while(p[0]<20&&p[1]<20){
  char s[]="....................";
  for(int i=0;i<2;i++){
   p[i]+=m[i][rand()%10];
   if(p[i]<1)p[i]=1; if(p[i]>20)p[i]=20;
   s[p[i]-1]=s[p[i]-1]=='.'?"TH"[i]:'X';
  }
  puts(s); n++;
 }
 char*w=p[0]==p[1]?"draw":p[0]>p[1]?"tortoise first":"hare first";
 printf("%s, %d ticks\nbet %s\n",w,n,*w==c?"won":"lost");
}

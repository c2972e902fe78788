#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(){
 int a=4,b=4,n=0; char s[20];
 srand(time(0));
 while(a&&b){
  int g;
  printf("h/t/q> "); scanf("%19s",s);
  if(*s=='q'||*s=='Q') break;
  if(*s=='h'||*s=='H') g=1; else if(*s=='t'||*s=='T') g=2; else { puts("bad input"); continue; }
  int f=rand()%2+1; n++;
  if(f==g){a++;b--;} else {a--;b++;}
  printf("%s, %s. you %d cpu %d\n",f==1?"heads":"tails",f==g?"won":"lost",a,b);
 }
 printf("%d rounds\n",n);
 puts(a>b?"winner: you":a<b?"winner: cpu":"draw");
}

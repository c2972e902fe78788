#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(){
 srand(time(0));
 int p=rand()%16,n=0,r,c;
 while(n<5){
  printf("row? ");scanf("%d",&r);printf("col? ");scanf("%d",&c);
  r--;c--;n++;
  if(r*4+c==p){printf("found, %d guesses\n",n);return 0;}
  printf("go %s%s\n",p/4<r?"N":p/4>r?"S":"",p%4<c?"W":p%4>c?"E":"");
 }
 printf("lost, it was row %d col %d\n",p/4+1,p%4+1);
}

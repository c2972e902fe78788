#include <stdio.h>
void h(int n,char a,char b,char c,int *k){
  if(n>1)h(n-1,a,c,b,k);
  printf("%d %c->%c\n",n,a,b);
  (*k)++;
  if(n>1)h(n-1,c,b,a,k);
}
int main(){
  int n,k=0;char t;
  printf("n = ");
  scanf("%d",&n);
  if(n<1||n>6){printf("error: bad n\n");}
  else{
  printf("target = ");
  scanf(" %c",&t);
  h(n,'A',t,'B'+'C'-t,&k);
  printf("total = %d\n",k);}
  return 0;
}

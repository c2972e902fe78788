#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
int main(){
 char*l[]={"banana","rocket","letter","garden","tomato"},*w,s[]="******",c;
 int seen[256]={0},tot=0,t,i,n,v;
 srand(time(0)); w=l[rand()%5];
 for(t=0;t<6;t++){
  v=rand()%3; v=v==0?100:v==1?200:500;
  printf("%s\nspin: %d\nguess: ",s,v); scanf(" %c",&c);
  if(seen[(int)c]++){puts("repeat");continue;}
  for(n=i=0;w[i];i++)if(w[i]==c){s[i]=c;n++;}
  if(n)printf("%d found, +%d\n",n,n*v);else puts("miss");
  tot+=n*v;
  if(!strcmp(s,w)){puts("solved");break;}
 }
 printf("word: %s\ntotal: %d\n",w,tot);
}

#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int len(int m){switch(m){case 1:return 28;case 3:case 5:case 8:case 10:return 30;}return 31;}
int main(){
 char*nm[]={"january","february","march","april","may","june","july","august","september","october","november","december"};
 int o[12],i,j,m,x,ok=0;
 srand(time(0));
 for(i=0;i<12;i++)o[i]=i;
 for(i=0;i<5;i++){
  j=rand()%(12-i);m=o[j];o[j]=o[11-i];
  printf("days in %s: ",nm[m]);scanf("%d",&x);
  if(x==len(m)){ok++;puts("ok");}else printf("wrong (%d)\n",len(m));
 }
 printf("%d/5 = %d%% %s\n",ok,ok*20,ok>=3?"pass":"fail");
}

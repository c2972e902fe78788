#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
const char *w[4][5]={{"the","a","one","some"},{"boy","girl","dog","town","car"},{"drove","jumped","ran","walked"},{"to","from","over","under"}};
int main(){
 int kind[6]={0,1,2,3,0,1},c[6],n,i,j,dog=0; char s[80];
 srand(time(0));
 ask: printf("how many? "); scanf("%d",&n);
 if(n<1||n>6){ puts("out of range"); goto ask; }
 for(i=0;i<n;i++){
  do{ for(j=0;j<6;j++) c[j]=rand()%(kind[j]==1?5:4); }while(c[1]==c[5]);
  s[0]=0;
  for(j=0;j<6;j++){ strcat(s,w[kind[j]][c[j]]); strcat(s,j<5?" ":"."); }
  s[0]-=32;
  printf("%2d  %s\n",i+1,s);
  if(strstr(s,"dog")) dog++;
 }
 printf("%d/%d with dog\n",dog,n);
}

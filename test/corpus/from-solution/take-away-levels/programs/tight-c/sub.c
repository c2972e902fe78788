#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(){
 int l,a,b,t,u,i,marks=0;
 srand(time(NULL));
again:
 printf("enter level(1/2):");
 scanf("%d",&l);
 if(l!=1&&l!=2){printf("wrong choice\n");goto again;}
 for(i=1;i<=4;i++){
  if(l==1){a=rand()%10;b=rand()%10;}
  else{a=10+rand()%90;b=10+rand()%90;}
  if(b>a){t=a;a=b;b=t;}
  printf("%d-%d=",a,b);
  scanf("%d",&u);
  if(u==a-b){printf("right\n");marks++;}
  else printf("wrong,ans is %d\n",a-b);
 }
 printf("marks=%d\n",marks);
 if(marks>=3)printf("pass\n");
 else printf("practice more\n");
 return 0;
}

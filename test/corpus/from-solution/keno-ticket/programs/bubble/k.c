#include <stdio.h>
#include <stdlib.h>
#include <time.h>
void swap(int*a,int*b){int t=*a;*a=*b;*b=t;}
int main(){
 int p[3]={0,0,0},a[12],i,j,x,h=0,money[]={0,2,10,75};
 srand(time(0));
 for(i=0;i<3;i++){
  printf("number? "); scanf("%d",&x);
  if(x<=0||x>=13||x==p[0]||x==p[1]){ puts("invalid, again"); i--; } else p[i]=x;
 }
 for(i=0;i<12;i++) a[i]=i+1;
 for(i=11;i>0;i--) swap(&a[i],&a[rand()%(i+1)]);
 for(i=0;i<4;i++) for(j=0;j<4-i;j++) if(a[j]>a[j+1]) swap(a+j,a+j+1);
 printf("draw ");
 for(i=0;i<5;i++){ printf("%3d",a[i]); for(j=0;j<3;j++) h+=a[i]==p[j]; }
 printf("\nhits %d\nwon  $%d\n",h,money[h]);
}

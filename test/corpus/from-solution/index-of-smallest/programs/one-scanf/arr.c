#include<stdio.h>
int main(){
int a[8];
scanf("%d %d %d %d %d %d %d %d",&a[0],&a[1],&a[2],&a[3],&a[4],&a[5],&a[6],&a[7]);
int m=a[0];
for(int i=1;i<8;i++) if(m>a[i]) m=a[i];
for(int i=0;i<8;i++)
  if(a[i]==m){ printf("%d\n",i); break; }
}

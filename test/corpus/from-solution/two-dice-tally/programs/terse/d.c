#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int c[11],n,d,m,i;
int main(){
 srand(time(0));
 printf("rolls: ");scanf("%d",&n);
 while(n<10||n>5000){printf("out of range\nrolls: ");scanf("%d",&n);}
 for(i=0;i<n;i++){int x=rand()%6,y=rand()%6;c[x+y]++;d+=x==y;}
 for(i=0;i<11;i++){printf("%d: %d %.1f%%\n",i+2,c[i],c[i]*100./n);if(c[i]>c[m])m=i;}
 printf("mode %d\ndoubles %d\n",m+2,d);
}

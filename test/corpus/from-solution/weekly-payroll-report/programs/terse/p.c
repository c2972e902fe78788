#include <stdio.h>
int main(){
  char s[10][40]; int h[10],n,i,o=0; double g[10],r,t=0;
  printf("n: "); scanf("%d",&n);
  for(i=0;i<n;i++){
    printf("name: "); scanf("%39s",s[i]);
    printf("hours: "); scanf("%d",&h[i]);
    while(h[i]<0||h[i]>60){ printf("invalid\nhours: "); scanf("%d",&h[i]); }
    printf("rate: "); scanf("%lf",&r);
    g[i]=h[i]>40?r*(40+1.5*(h[i]-40)):r*h[i];
    t+=g[i]; o+=h[i]>40;
  }
  puts("name hours gross tax net");
  for(i=0;i<n;i++) printf("%s %d %.2f %.2f %.2f\n",s[i],h[i],g[i],g[i]*.2,g[i]*.8);
  printf("gross %.2f\nnet %.2f\novertime %d\n",t,t*.8,o);
}

#include <stdio.h>
int main(){
  int lim,v,n=0,sp=0,lo=9999,hi=0,sum=0,tot=0,f;
  printf("Speed limit: "); scanf("%d",&lim);
  while(1){
    printf("Speed (0 to stop): "); scanf("%d",&v);
    if(v==0) break;
    if(v<0){ printf("Ignored.\n"); continue; }
    n++; sum+=v;
    if(v<lo) lo=v;
    if(v>hi) hi=v;
    if(v>lim+20) f=200; else if(v>lim+10) f=90; else if(v>lim) f=40; else f=0;
    if(f){ sp++; tot+=f; printf("Fine: $%d\n",f); } else printf("OK\n");
  }
  if(n==0) printf("No cars recorded.\n");
  else printf("Cars: %d\nSpeeding: %d\nSlowest: %d\nFastest: %d\nAverage: %.1f\nTotal fines: $%d\n",n,sp,lo,hi,(float)sum/n,tot);
  return 0;
}

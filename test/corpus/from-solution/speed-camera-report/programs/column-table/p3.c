#include <stdio.h>
int main(void){
    int a[500],n=0,i,limit,x,over=0,mn,mx; float cash=0,t=0;
    printf("Enter limit: "); scanf("%d",&limit);
    for(;;){
        printf("Enter speed: "); scanf("%d",&x);
        if(!x) break;
        else if(x<0) printf("invalid\n");
        else{
            float f=0;
            a[n++]=x;
            if(x-limit>=1&&x-limit<=10) f=40;
            if(x-limit>=11&&x-limit<=20) f=90;
            if(x-limit>=21) f=200;
            if(f>0){ printf("SPEEDING $%.2f\n",f); over++; cash+=f; } else printf("good\n");
        }
    }
    if(n<1){ printf("nothing to report\n"); return 0; }
    mn=mx=a[0];
    for(i=0;i<n;i++){ t+=a[i]; if(a[i]<mn) mn=a[i]; if(a[i]>mx) mx=a[i]; }
    printf("\nCars  Fined  Low  High    Avg     Fines\n%4d %6d %4d %5d %6.1f %9.2f\n",n,over,mn,mx,t/n,cash);
    return 0;
}

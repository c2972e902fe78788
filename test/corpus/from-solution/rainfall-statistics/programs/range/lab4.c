#include <stdio.h>
int main(void){
    double a[9],s=0; int n,i,w=1,d=1,c=0;
    printf("No. of months : "); scanf("%d",&n);
    for(i=1;i<=n;i++){
again:
        printf("Rain [%d] : ",i); scanf("%lf",a+i);
        if(a[i]<0){puts("Wrong value, it is below zero");goto again;}
    }
    for(i=1;i<=n;i++){ s+=a[i]; if(a[i]>a[w])w=i; if(a[i]<a[d])d=i; if(a[i]<2)c++; }
    printf("\nTOTAL\t%.2f\nAVERAGE\t%.2f\n",s,s/n);
    printf("WETTEST\t#%d\t%.2f\nDRIEST\t#%d\t%.2f\n",w,a[w],d,a[d]);
    printf("RANGE\t%.2f\nUNDER 2\t%d\n",a[w]-a[d],c);
    return 0;
}

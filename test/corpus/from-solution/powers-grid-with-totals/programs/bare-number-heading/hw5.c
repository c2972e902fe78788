#include <stdio.h>

int power(int a,int b){
    if(b==0) return 1;
    return a*power(a,b-1);
}
int main(){
    int n,m,i,j,sum;
    printf("base limit:\n");
    scanf("%d",&n);
    while(n>12||n<1){
        printf("error, base limit:\n");
        scanf("%d",&n);
    }
    printf("exponent limit:\n");
    scanf("%d",&m);
    while(m>5||m<2){
        printf("error, exponent limit:\n");
        scanf("%d",&m);
    }
    printf("Table for 1 to %d up to power %d\n\npower",n,m);
    for(j=1;j<=m;j++) printf("\t%d",j);
    printf("\n==============================================\n");
    for(i=1;i<=n;i++){
        for(j=1;j<=m;j++) printf("\t%d",power(i,j));
        printf("\n");
    }
    printf("==============================================\nsum");
    for(j=1;j<=m;j++){
        sum=0;
        for(i=1;i<=n;i++) sum+=power(i,j);
        printf("\t%d",sum);
    }
    return 0;
}

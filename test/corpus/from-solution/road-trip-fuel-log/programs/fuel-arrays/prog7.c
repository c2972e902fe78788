#include<stdio.h>
int main(){
    int n,i,m[10],sm=0,k=1;
    double p,g[10],a[10],sg=0,sc=0;
    printf("Enter no. of legs : ");
    scanf("%d",&n);
    while(n<=0||n>=7){
        printf("Not valid!!\nEnter no. of legs : ");
        scanf("%d",&n);
    }
    printf("Enter rate of fuel : ");
    scanf("%lf",&p);
    for(i=1;i<=n;i++){
        printf("miles[%d] : ",i);
        scanf("%d",&m[i]);
        printf("gallons[%d] : ",i);
        scanf("%lf",&g[i]);
        while(g[i]<=0){
            printf("Not valid!!\ngallons[%d] : ",i);
            scanf("%lf",&g[i]);
        }
    }
    for(i=1;i<=n;i++) a[i]=m[i]/g[i];
    for(i=1;i<=n;i++) {sm=sm+m[i];sg=sg+g[i];sc=sc+g[i]*p;}
    for(i=2;i<=n;i++) if(a[i]>a[k]) k=i;
    printf("\nSr.no\tMiles\tGallons\tMpg\tAmount\tRemark\n");
    for(i=1;i<=n;i++){
        if(a[i]<20)
        printf("%d\t%d\t%.2lf\t%.1lf\t%.2lf\tpoor\n",i,m[i],g[i],a[i],g[i]*p);
        else if(a[i]<30)
        printf("%d\t%d\t%.2lf\t%.1lf\t%.2lf\tfair\n",i,m[i],g[i],a[i],g[i]*p);
        else
        printf("%d\t%d\t%.2lf \t%.1lf\t%.2lf\tgood\n",i,m[i],g[i],a[i],g[i]*p);
    }
    printf("Sum of miles is %d\nSum of gallons is %.2lf\nSum of amount is %.2lf\n",sm,sg,sc);
    printf("Avarage mpg is %.1lf\nHighest mpg is in leg %d",sm/sg,k);
    return 0;
}

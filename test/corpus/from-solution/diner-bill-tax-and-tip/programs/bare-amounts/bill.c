#include <stdio.h>
int main()
{
    double m,tx,tp;
    int per;
    printf("Enter meal cost\n");
    scanf("%lf",&m);
    printf("Enter tip percentage\n");
    scanf("%d",&per);
    tx=m*0.07;
    tp=m*per/100;
    printf("tax=%.2lf\ntip=%.2lf\ntotal=%.2lf",tx,tp,m+tx+tp);
    return 0;
}

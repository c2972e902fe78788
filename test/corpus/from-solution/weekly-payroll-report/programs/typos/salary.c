#include<stdio.h>
struct emp{
    char name[30];
    int hr;
    double sal;
};
double calc(int hr,double r)
{
    if(hr<=40)
        return hr*r;
    return 40*r+(hr-40)*r*1.5;
}
int main()
{
    struct emp e[10];
    int n,i,c=0;
    double r,tg=0,tn=0;
    printf("Enter no. of employes\n");
    scanf("%d",&n);
    for(i=0;i<n;i++)
    {
        printf("Enter detials of employe %d\nName\n",i+1);
        scanf("%s",e[i].name);
again:
        printf("Working hours\n");
        scanf("%d",&e[i].hr);
        if(e[i].hr>60||e[i].hr<0){printf("not posible try agian\n");goto again;}
        printf("Salery per hour\n");
        scanf("%lf",&r);
        e[i].sal=calc(e[i].hr,r);
    }
    printf("\nNAME\t\tHOURS\tGROSS\t\tTAX\t\tNET\n");
    for(i=0;i<n;i++)
    {
        double tax=e[i].sal*20/100;
        printf("%s\t\t%d\t%.2lf\t\t%.2lf\t\t%.2lf\n",e[i].name,e[i].hr,e[i].sal,tax,e[i].sal-tax);
        tg=tg+e[i].sal;
        tn=tn+e[i].sal-tax;
        if(e[i].hr>40)c++;
    }
    printf("total gross salery=%.2lf\ntotal net salery=%.2lf\nno. of employes who did over time=%d\n",tg,tn,c);
    return 0;
}

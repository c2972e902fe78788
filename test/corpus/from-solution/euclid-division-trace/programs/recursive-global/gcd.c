#include <stdio.h>
int calls=0;

int gcd(int m,int n)
{
    calls++;
    printf("%d = %d x %d + %d\n",m,m/n,n,m%n);
    if(m%n==0)
        return n;
    return gcd(n,m%n);
}
int main()
{
    int n1,n2,g;
    printf("Enter 1st integer: ");
    scanf("%d",&n1);
    while(n1<=0){ printf("Not positive. Enter 1st integer: "); scanf("%d",&n1); }
    printf("Enter 2nd integer: ");
    scanf("%d",&n2);
    while(n2<=0){ printf("Not positive. Enter 2nd integer: "); scanf("%d",&n2); }
    if(n1>n2) g=gcd(n1,n2);
    else g=gcd(n2,n1);
    printf("G.C.D is %d (%d divisions)",g,calls);
    if(g==1) printf(" so they are co-prime");
    return 0;
}

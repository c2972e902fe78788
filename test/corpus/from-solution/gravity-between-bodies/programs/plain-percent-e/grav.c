#include <stdio.h>
#define G 6.673e-11
double grav(double,double,double);
int main()
{
    double a,b,r;
    printf("Masses: ");
    scanf("%lf %lf",&a,&b);
    printf("Distance: ");
    scanf("%lf",&r);
    printf("F = %e\n",grav(a,b,r));
    return 0;
}
double grav(double a,double b,double r){ return G*a*b/r/r; }

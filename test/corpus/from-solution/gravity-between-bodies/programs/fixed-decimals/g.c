#include <stdio.h>
double force(double m1,double m2,double d)
{
	return (6.673e-11*m1*m2)/(d*d);
}
int main()
{
	double m1,m2,d;
	printf("Enter two masses: ");
	scanf("%lf%lf",&m1,&m2);
	printf("Enter distance: ");
	scanf("%lf",&d);
	printf("Force is %f newtons\n",force(m1,m2,d));
}

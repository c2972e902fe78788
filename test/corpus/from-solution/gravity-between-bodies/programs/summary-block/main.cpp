#include <iostream>
#include <iomanip>
#include <cmath>
long double F(long double a,long double b,long double c){return 6.673e-11L*a*b/std::pow(c,2);}
int main(){
	long double a,b,c;
	std::cout<<"mass of the two objects >> "; std::cin>>a>>b;
	std::cout<<"distance between them >> "; std::cin>>c;
	std::cout<<std::scientific<<std::setprecision(5);
	std::cout<<"\n--- Results ---\n";
	std::cout<<"Mass 1:   "<<a<<"\nMass 2:   "<<b<<"\nDistance: "<<c<<"\n";
	std::cout<<"Force:    "<<F(a,b,c)<<"\n";
}

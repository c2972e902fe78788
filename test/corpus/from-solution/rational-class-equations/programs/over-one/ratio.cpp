#include <iostream>
#include <string>
#include <numeric>
using namespace std;
class Ratio {
	int n, d;
public:
	Ratio(int a, int b) { if (b<0) {a=-a; b=-b;} n = a/gcd(a,b); d = b/gcd(a,b); }
	Ratio add(Ratio r) { return Ratio(n*r.d+r.n*d, d*r.d); }
	Ratio sub(Ratio r) { return Ratio(n*r.d-r.n*d, d*r.d); }
	Ratio mul(Ratio r) { return Ratio(n*r.n, d*r.d); }
	Ratio div(Ratio r) { return Ratio(n*r.d, d*r.n); }
	string str() { return to_string(n) + "/" + to_string(d); }
};
int main() {
	int a,b,c,d;
	cout<<"Enter the first fraction: "; cin>>a>>b;
	cout<<"Enter the second fraction: "; cin>>c>>d;
	Ratio x(a,b), y(c,d);
	cout<<x.str()<<" + "<<y.str()<<" = "<<x.add(y).str()<<endl;
	cout<<x.str()<<" - "<<y.str()<<" = "<<x.sub(y).str()<<endl;
	cout<<x.str()<<" * "<<y.str()<<" = "<<x.mul(y).str()<<endl;
	cout<<x.str()<<" / "<<y.str()<<" = "<<x.div(y).str()<<endl;
}

#include <iostream>
using namespace std;
class Rational {
    int n, d;
  public:
    void set(int a, int b) {
        n = a; d = b;
        if (d < 0) { n = -n; d = -d; }
        for (int i = d; i > 1; i--)
            if (n % i == 0 && d % i == 0) { n /= i; d /= i; }
    }
    void read() { int a, b; cin >> a >> b; set(a, b); }
    void print() { if (d == 1) cout << n; else cout << n << '/' << d; }
    void add(Rational x, Rational y) { set(x.n*y.d + y.n*x.d, x.d*y.d); }
    void sub(Rational x, Rational y) { set(x.n*y.d - y.n*x.d, x.d*y.d); }
    void mul(Rational x, Rational y) { set(x.n*y.n, x.d*y.d); }
    void dvd(Rational x, Rational y) { set(x.n*y.d, x.d*y.n); }
};
int main() {
    Rational a, b, c;
    cout << "Enter first rational: "; a.read();
    cout << "Enter second rational: "; b.read();
    cout << "\nAddition\n";
    c.add(a,b); a.print(); cout << " + "; b.print(); cout << " = "; c.print();
    cout << "\nSubtraction\n";
    c.sub(a,b); a.print(); cout << " - "; b.print(); cout << " = "; c.print();
    cout << "\nMultiplication\n";
    c.mul(a,b); a.print(); cout << " * "; b.print(); cout << " = "; c.print();
    cout << "\nDivision\n";
    c.dvd(a,b); a.print(); cout << " / "; b.print(); cout << " = "; c.print();
    cout << endl;
}

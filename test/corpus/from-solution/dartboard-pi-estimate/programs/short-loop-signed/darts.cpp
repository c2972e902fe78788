#include <iostream>
#include <iomanip>
#include <stdlib.h>
#include <time.h>
using namespace std;
const double REAL_PI = 3.14159265;

int main(){
    srand(time(NULL));
    int darts;
    double hits=0;
    cout << "how many darts: ";
    cin >> darts;
    while (darts < 1){
        cout << "invalid, has to be 1-200\n";
        cout << "how many darts: ";
        cin >> darts;
    }
    for (int i = 1; i < darts; i++){
        double x = 2.0*rand()/RAND_MAX - 1;
        double y = 2.0*rand()/RAND_MAX - 1;
        cout << fixed << setprecision(3) << "dart " << i << " (" << x << ", " << y << ")";
        if (x*x + y*y <= 1){
            cout << " hit\n";
            hits++;
        }
        else {cout << " miss\n";}
    }
    cout << "hits: " << (int)hits << endl;
    cout << setprecision(4) << "estimate: " << 4*hits/darts << endl;
    cout << "error: " << 4*hits/darts - REAL_PI << endl;
}

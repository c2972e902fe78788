#include <iostream>
#include <iomanip>
using namespace std;

int findBest(double arr[], int n){
    int b = 0;
    for(int i = 1; i < n; i++){
        if(arr[i] > arr[0]){
            b = i;
        }
    }
    return b + 1;
}

int main(){
    int n, miles[6], allMiles = 0;
    double price, gas[6], mpg[6], allGas = 0;
    do{
        cout << "How many legs: ";
        cin >> n;
        if(n < 1 || n > 6) cout << "Out of range" << endl;
    }while(n < 1 || n > 6);
    cout << "Gas price: ";
    cin >> price;
    for(int i = 0; i < n; i++){
        cout << "Leg " << i + 1 << " miles: ";
        cin >> miles[i];
        do{
            cout << "Leg " << i + 1 << " gallons: ";
            cin >> gas[i];
            if(gas[i] <= 0) cout << "Cant be zero or negitive" << endl;
        }while(gas[i] <= 0);
        mpg[i] = miles[i] / gas[i];
        allMiles += miles[i];
        allGas += gas[i];
    }
    cout << fixed << "\nLeg\tMiles\tGas\tMPG\tCost\tRating" << endl;
    for(int i = 0; i < n; i++){
        cout << i + 1 << "\t" << miles[i] << "\t" << setprecision(2) << gas[i] << "\t" << setprecision(1) << mpg[i];
        cout << "\t$" << setprecision(2) << gas[i] * price << "\t";
        if(mpg[i] >= 30) cout << "good" << endl;
        else if(mpg[i] >= 20) cout << "fair" << endl;
        else cout << "poor" << endl;
    }
    cout << "All miles: " << allMiles << endl;
    cout << "All gas: " << allGas << endl;
    cout << "All cost: $" << allGas * price << endl;
    cout << "Overall MPG: " << setprecision(1) << allMiles / allGas << endl;
    cout << "Best leg was " << findBest(mpg, n) << endl;
    return 0;
}

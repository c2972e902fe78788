#include <iostream>
#include <iomanip>
#include <vector>
#include <algorithm>
using namespace std;
int main(){
    int n; cout<<"Enter the amount of months to analyze: "; cin>>n;
    vector<double> v(n); double total=0; int under=0;
    for(int i=0;i<n;i++){
        cout<<"Enter rainfall (in inches) for month "<<i+1<<": "; cin>>v[i];
        while(v[i]<0){cout<<"ERROR: must be 0 or more.\nRe-enter: ";cin>>v[i];}
    }
    cout<<fixed<<setprecision(2)<<"\nMonth   Inches\n--------------\n";
    for(int i=0;i<n;i++){cout<<setw(5)<<i+1<<setw(9)<<v[i]<<endl; total+=v[i]; if(v[i]<2)under++;}
    int a=max_element(v.begin(),v.end())-v.begin(), b=min_element(v.begin(),v.end())-v.begin();
    cout<<"--------------\nTotal rainfall:   "<<total<<"\nAverage rainfall: "<<total/n;
    cout<<"\nHighest: month "<<a+1<<" with "<<v[a]<<" inches\nLowest:  month "<<b+1<<" with "<<v[b]<<" inches\nBelow 2 inches: "<<under<<endl;
}

#include <iostream>
#include <vector>
#include <algorithm>
#include <ctime>
using namespace std;
const string N[]={"January","February","March","April","May","June","July","August","September","October","November","December"};
const int D[]={31,28,31,30,31,30,31,31,30,31,30,31};
int main(){
    srand(time(0));
    vector<int> v;
    while(v.size()<5){int r=rand()%12; if(!count(v.begin(),v.end(),r))v.push_back(r);}
    int pts=0,i=0;
    for(int m:v){
        cout<<"[Q"<<++i<<"/5] Enter the days of "<<N[m]<<" -> ";
        int a;cin>>a;
        if(a==D[m]){cout<<"CORRECT :)\n\n";pts++;}
        else cout<<"WRONG :( should be "<<D[m]<<"\n\n";
    }
    cout<<"==================\n Points  : "<<pts<<"\n Percent : "<<pts*100/5<<"%\n Status  : "<<(pts>=3?"Passed":"Failed")<<"\n==================\n";
}

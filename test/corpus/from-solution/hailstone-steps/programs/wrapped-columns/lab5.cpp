#include <iostream>
#include <iomanip>
#include <vector>
#include <algorithm>
using namespace std;
int main(){
    char c='y';
    cout<<"Collatz Conjecture Program"<<endl;
    while(c=='y'||c=='Y'){
        int n;
        cout<<"\nn = ";
        cin>>n;
        if(n<1){ cout<<"n cant be zero or negitive"<<endl; continue; }
        vector<int> v(1,n);
        while(v.back()!=1) v.push_back(v.back()%2 ? v.back()*3+1 : v.back()/2);
        for(size_t i=0;i<v.size();i++){
            cout<<setw(7)<<v[i];
            if(i%8==7) cout<<endl;
        }
        cout<<"\n\nsteps   : "<<v.size()-1<<"\nmaximum : "<<*max_element(v.begin(),v.end())<<endl;
        cout<<"Run again [y/n] ";
        cin>>c;
    }
    cout<<"End of program"<<endl;
}

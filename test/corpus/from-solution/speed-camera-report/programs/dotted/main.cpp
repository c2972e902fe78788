#include <iostream>
#include <iomanip>
#include <vector>
#include <algorithm>
using namespace std;
int main(){
    int limit,s,tickets=0,money=0; double sum=0; vector<int> v;
    cout<<"TRAFFIC CAMERA v1.0\nWhat is the posted limit? "; cin>>limit;
    do{
        cout<<"Car #"<<v.size()+1<<" speed (0 = done): "; cin>>s;
        if(s<0) cout<<"  Speeds cant be negative.\n";
        if(s>0){
            v.push_back(s); sum+=s;
            int d=s-limit;
            if(d<1) cout<<"  Legal.\n";
            else{ int f=d<11?40:d<21?90:200; tickets++; money+=f; cout<<"  "<<d<<" over! Ticket for $"<<f<<"\n"; }
        }
    }while(s!=0);
    if(v.empty()){ cout<<"The road was empty.\n"; return 0; }
    sort(v.begin(),v.end());
    cout<<"\n======= REPORT =======\nVehicles......"<<v.size()<<"\nTickets......."<<tickets<<"\nMin speed....."<<v[0]<<" mph\nMax speed....."<<v.back()
        <<" mph\nMean speed...."<<fixed<<setprecision(1)<<sum/v.size()<<" mph\nRevenue.......$"<<money<<"\n======================\n";
}

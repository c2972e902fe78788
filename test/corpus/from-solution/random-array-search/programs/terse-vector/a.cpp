#include <iostream>
#include <vector>
#include <random>
#include <algorithm>
int main(){
    std::random_device rd;
    std::mt19937 gen(rd());
    std::uniform_int_distribution<int> d(1,30);
    int n,x;
    std::cout<<"n: ";
    std::cin>>n;
    std::vector<int> v;
    for(int i=0;i<n;i++) v.push_back(d(gen));
    for(int i=0;i<n;i++) std::cout<<v[i]<<",";
    std::cout<<"\nfind: ";
    while(std::cin>>x && x!=0){
        auto it=std::find(v.begin(),v.end(),x);
        if(it==v.end()) std::cout<<"not found\n";
        else std::cout<<"index="<<it-v.begin()<<"\n";
        std::cout<<"find: ";
    }
    std::cout<<"max="<<*std::max_element(v.begin(),v.end())<<" min="<<*std::min_element(v.begin(),v.end())<<"\n";
}

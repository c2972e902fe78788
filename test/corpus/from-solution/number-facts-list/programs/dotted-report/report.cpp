#include <iostream>
using namespace std;

void bubble(int arr[], int size)
{
    for (int pass = 0; pass < size - 1; pass++)
        for (int k = 0; k < size - 1 - pass; k++)
            if (arr[k] > arr[k + 1])
            {
                int temp = arr[k];
                arr[k] = arr[k + 1];
                arr[k + 1] = temp;
            }
}

int main()
{
    int arr[10], size, total = 0;
    cout << "Size of list => ";
    cin >> size;
    for (int k = 0; k < size; k++)
    {
        cout << "  arr[" << k << "] = ";
        cin >> arr[k];
        total += arr[k];
    }
    cout << "\n========== REPORT ==========\n";
    cout << "EVENS.......";
    for (int k = 0; k < size; k++)
        if (arr[k] % 2 == 0) cout << " " << arr[k] << ",";
    bubble(arr, size);
    cout << "\nSORTED......";
    for (int k = 0; k < size; k++) cout << " " << arr[k] << ",";
    cout << "\nCOUNT....... " << size;
    cout << "\nMINIMUM..... " << arr[0];
    cout << "\nMAXIMUM..... " << arr[size - 1];
    cout << "\nTOTAL....... " << total;
    cout << "\nAVERAGE..... " << total / double(size);
    cout << "\n============================\n";
}

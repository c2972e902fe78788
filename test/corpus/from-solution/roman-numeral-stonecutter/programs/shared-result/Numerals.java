import java.util.Scanner;
public class Numerals {
    static String result = "";
    static int take(int n, int value, String letter) {
        while (n >= value) { result += letter; n -= value; }
        return n;
    }
    public static void main(String args[]) {
        Scanner sc = new Scanner(System.in);
        while (true) {
            System.out.print("Number to convert: ");
            int n = sc.nextInt();
            if (n == 0) return;
            if (n < 0 || n > 3999) { System.out.println("Must be 1 to 3999"); continue; }
            n = take(n,1000,"M"); n = take(n,900,"CM");
            n = take(n,500,"D");  n = take(n,400,"CD");
            n = take(n,100,"C");  n = take(n,90,"XC");
            n = take(n,50,"L");   n = take(n,40,"XL");
            n = take(n,10,"X");   n = take(n,9,"IX");
            n = take(n,5,"V");    n = take(n,4,"IV");
            n = take(n,1,"I");
            System.out.println("Converted: " + result);
        }
    }
}

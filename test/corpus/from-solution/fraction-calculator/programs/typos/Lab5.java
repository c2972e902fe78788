import java.util.Scanner;
public class Lab5 {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int times = 0;
        String go = "y";
        while (go.equals("y")) {
            System.out.println("Enter the frist numerator"); int n1 = s.nextInt();
            System.out.println("Enter the frist denomenator"); int d1 = s.nextInt();
            System.out.println("Enter the operater"); char o = s.next().charAt(0);
            System.out.println("Enter the second numerator"); int n2 = s.nextInt();
            System.out.println("Enter the second denomenator"); int d2 = s.nextInt();
            if (d1 == 0 || d2 == 0) System.out.println("Denomenator cant be zero");
            else if ("+-*/".indexOf(o) < 0) System.out.println("Invalid operater");
            else if (o == '/' && n2 == 0) System.out.println("You cant devide by zero");
            else {
                int n = n1 * d2, d = d1 * d2;
                if (o == '+') n += n2 * d1;
                if (o == '-') n -= n2 * d1;
                if (o == '*') n = n1 * n2;
                if (o == '/') d = d1 * n2;
                if (d < 0) { d *= -1; n *= -1; }
                int g = d;
                while (n % g != 0 || d % g != 0) g--;
                if (d / g == 1) System.out.println("Your anwser is " + n / g);
                else System.out.println("Your anwser is " + n / g + "/" + d / g);
                times++;
            }
            System.out.println("Do you want to continue y or n");
            go = s.next();
        }
        System.out.println("You did " + times + " sucessful calculations");
    }
}

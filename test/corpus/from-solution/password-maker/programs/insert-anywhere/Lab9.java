import java.util.Scanner;

public class Lab9 {
    static String put(String s, char c) {
        int at = (int) (Math.random() * (s.length() + 1));
        return s.substring(0, at) + c + s.substring(at);
    }

    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        int made = 0;
        String go = "y";
        while (go.equals("y")) {
            System.out.println("How many letters do you need");
            int l = kb.nextInt();
            System.out.println("How many symbols do you need");
            int s = kb.nextInt();
            System.out.println("How many digits do you need");
            int d = kb.nextInt();
            String pass = "";
            for (int i = 0; i < l; i++) {
                int k = (int) (Math.random() * 52);
                pass = put(pass, (char) (k < 26 ? 'a' + k : 'A' + k - 26));
            }
            for (int i = 0; i < s; i++) pass = put(pass, "!#$%&*+?".charAt((int) (Math.random() * 8)));
            for (int i = 0; i < d; i++) pass = put(pass, (char) ('0' + (int) (Math.random() * 10)));
            made++;
            System.out.println("Password #" + made + " is " + pass);
            int len = l + s + d;
            System.out.println("The lenght is " + len);
            if (len < 8) System.out.println("It is weak");
            else if (len < 12) System.out.println("It is medium");
            else System.out.println("It is strong");
            System.out.println("Do you want to go again (y/n)");
            go = kb.next();
        }
        System.out.println("You made " + made + " password(s)");
    }
}

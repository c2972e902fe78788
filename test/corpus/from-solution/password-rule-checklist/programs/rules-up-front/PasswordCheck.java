import java.util.Scanner;

public class PasswordCheck {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("Password rules:");
        System.out.println("1. At least 8 characters\n2. An uppercase letter\n3. A lowercase letter");
        System.out.println("4. A digit\n5. One of ! @ # $ % &");
        System.out.print("Your password: ");
        String p = in.nextLine();
        int up=0, low=0, dig=0, sym=0;
        for (int i = 0; i < p.length(); i++) {
            char ch = p.charAt(i);
            if (Character.isUpperCase(ch)) up++;
            else if (Character.isLowerCase(ch)) low++;
            else if (Character.isDigit(ch)) dig++;
            else if ("!@#$%&".indexOf(ch) != -1) sym++;
        }
        if (p.length() < 8) System.out.println("Rule 1 failed: not enough characters");
        if (up == 0) System.out.println("Rule 2 failed: no uppercase letter");
        if (low == 0) System.out.println("Rule 3 failed: no lowercase letter");
        if (dig == 0) System.out.println("Rule 4 failed: no digit");
        if (sym == 0) System.out.println("Rule 5 failed: no symbol");
        if (p.length() >= 8 && up > 0 && low > 0 && dig > 0 && sym > 0)
            System.out.println("Password accepted!");
        else
            System.out.println("Password rejected!");
    }
}

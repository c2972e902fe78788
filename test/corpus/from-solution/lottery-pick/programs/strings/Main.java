import java.util.Scanner;
public class Main {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        String win = "" + (int)(Math.random() * 90 + 10);
        String p;
        do {
            System.out.print("Ticket (10-99) > ");
            p = s.nextLine().trim();
        } while (!p.matches("[1-9][0-9]"));
        int money = 0;
        if (win.contains(p.substring(0,1)) || win.contains(p.substring(1))) money = 1000;
        if (win.equals("" + p.charAt(1) + p.charAt(0))) money = 3000;
        if (win.equals(p)) money = 10000;
        System.out.println("Yours: " + p + "\tOurs: " + win);
        System.out.println("Payout: $" + money);
        if (money > 1000) System.out.println("Dont forget the taxes");
    }
}

import java.util.Scanner;

public class Caesar {
    public static String encrypt(String s, int key) {
        StringBuilder sb = new StringBuilder();
        for (int i = 0; i < s.length(); i++) {
            char c = s.charAt(i);
            if (Character.isUpperCase(c)) sb.append((char) ((c - 'A' + key) % 26 + 'A'));
            else if (Character.isLowerCase(c)) sb.append((char) ((c - 'a' + key) % 26 + 'a'));
            else sb.append(c);
        }
        return sb.toString();
    }
    public static void main(String[] args) {
        Scanner scnr = new Scanner(System.in);
        while (true) {
            System.out.println("What would you like to do?\n\t1 - Encrypt\n\t2 - Decrypt\n\t3 - Quit");
            int pick = Integer.parseInt(scnr.nextLine());
            if (pick == 3) { System.out.println("Thank you for using my program"); return; }
            if (pick != 1 && pick != 2) { System.out.println("Invalid selection, try agian"); continue; }
            System.out.println("Enter the sentance:");
            String s = scnr.nextLine();
            System.out.println("Enter the offset (1-25):");
            int key = Integer.parseInt(scnr.nextLine());
            if (pick == 1) System.out.println("The encrypted sentance is:\n" + encrypt(s, key));
            else System.out.println("The decrypted sentance is:\n" + encrypt(s, 26 - key));
            System.out.println();
        }
    }
}

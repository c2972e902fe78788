import java.util.Scanner;

public class Horoscope {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        System.out.println("What month is your birthday in? (1 to 12)");
        int m = kb.nextInt();
        System.out.println("And what day?");
        int d = kb.nextInt();

        if (m < 1 || m > 12 || d < 1 || d > 31)
            System.out.println("Invalid date entered");
        else if (m == 2 && d > 29)
            System.out.println("Invalid date entered");
        else if ((m == 4 || m == 6 || m == 9 || m == 11) && d == 31)
            System.out.println("Invalid date entered.");
        else if ((m == 3 && d >= 21) || (m == 4 && d <= 19))
            System.out.println("You are an Aries!\nToday is a good day to start something.");
        else if ((m == 4 && d >= 20) || (m == 5 && d <= 20))
            System.out.println("You are a Taurus!\nMoney is coming your way.");
        else if ((m == 5 && d >= 21) || (m == 6 && d <= 20))
            System.out.println("You are a Gemini!\nCall an old freind.");
        else if ((m == 6 && d >= 21) || (m == 7 && d <= 22))
            System.out.println("You are a Cancer!\nStay home and relax.");
        else if ((m == 7 && d >= 23) || (m == 8 && d <= 22))
            System.out.println("You are a Leo!\nEveryone is watching you.");
        else if ((m == 8 && d >= 23) || (m == 9 && d <= 22))
            System.out.println("You are a Virgo!\nDon't worry so much.");
        else if ((m == 9 && d >= 23) || (m == 10 && d <= 22))
            System.out.println("You are a Libra!\nA big choice is ahead.");
        else if ((m == 10 && d >= 23) || (m == 11 && d <= 21))
            System.out.println("You are a Scorpio!\nKeep your secrets.");
        else if ((m == 11 && d >= 22) || (m == 12 && d <= 21))
            System.out.println("You are a Sagittarius!\nPack your bags.");
        else if ((m == 12 && d >= 22) || (m == 1 && d <= 19))
            System.out.println("You are a Capricorn!\nHard work pays off.");
        else if ((m == 1 && d >= 20) || (m == 2 && d <= 18))
            System.out.println("You are an Aquarius!\nTry a new idea.");
        else
            System.out.println("You are a Pisces!\nFollow your dreams.");
    }
}

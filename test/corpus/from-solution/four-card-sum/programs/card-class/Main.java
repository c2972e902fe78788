import java.util.*;
class Card {
    int v; String suit;
    static String[] N={"","Ace","Two","Three","Four","Five","Six","Seven","Eight","Nine","Ten","Jack","Queen","King"};
    Card(int v,String s){this.v=v;suit=s;}
    public String toString(){return N[v]+" of "+suit;}
}
public class Main {
    public static void main(String[] args){
        Scanner kb=new Scanner(System.in);
        System.out.println("##### FOUR CARDS #####\nEnter the number of rounds:");
        int n=Integer.parseInt(kb.nextLine().trim());
        int wins=0;
        for(int r=1;r<=n;r++){
            ArrayList<Card> deck=new ArrayList<>();
            for(String s:"hearts spades clubs diamonds".split(" ")) for(int v=1;v<=13;v++) deck.add(new Card(v,s));
            System.out.println("\nRound "+r+". Will the total be over 28 (h) or not (l)?");
            char c=kb.nextLine().charAt(0);
            int t=0;
            for(int i=1;i<=4;i++){
                Card x=deck.remove((int)(Math.random()*deck.size()));
                System.out.println("Card "+i+": "+x);
                t+=x.v;
            }
            System.out.println("They add up to "+t);
            if(c=='h'&&t>28||c=='l'&&t<29){wins++;System.out.println("Good guess!");}
            else System.out.println("Bad luck!");
        }
        System.out.println("You guessed corectly "+wins+" time(s).");
    }
}

public class Creature {
	private int strength=0;
	private int hitPoints=0;
	private String name="";
	private String species="";

	public void init(String newName,String newSpecies,int newStrength,int newHit) throws IllegalArgumentException{
		if(newStrength<0) throw new IllegalArgumentException("strenght is negative");
		if(newHit<0) throw new IllegalArgumentException("hit points is negative");
		if(newSpecies.equals("Balrog")||newSpecies.equals("Cyberdemon")||newSpecies.equals("Elf")||newSpecies.equals("Human")){
			name=newName;
			species=newSpecies;
			strength=newStrength;
			hitPoints=newHit;
		}
		else throw new IllegalArgumentException("not a species");
	}
	public String getSpecies(){return species;}
	public String getName(){return name;}
	public int getStrength(){return strength;}
	public int getHitPoints(){return hitPoints;}
	public void setStrength(int newStrength) throws IllegalArgumentException{
		if(newStrength<0) throw new IllegalArgumentException("strenght is negative");
		strength=newStrength;
	}
	public void setHitPoints(int newHit) throws IllegalArgumentException{
		if(newHit<0) throw new IllegalArgumentException("hit points is negative");
		hitPoints=newHit;
	}
	public int getDamage(){
		int dmg=(int)(Math.random()*hitPoints)+1;
		//demons
		if(species.equals("Cyberdemon")||species.equals("Balrog")){
			if(Math.random()<0.05){
				System.out.println("Demonic attack!");
				dmg=dmg+50;
			}
		}
		//elfs
		if(species.equals("Elf")){
			if(Math.random()<0.1){
				System.out.println("Magical attack!");
				dmg=dmg*2;
			}
		}
		//balrog goes again
		if(species.equals("Balrog")){
			dmg=dmg+(int)(Math.random()*hitPoints)+1;
		}
		System.out.println(species+" attacks for "+dmg+" points!");
		return dmg;
	}
	public void Damage(int damage) throws IllegalArgumentException{
		if(damage<0) throw new IllegalArgumentException("damage is negative");
		if(damage>strength) strength=0;
		else strength=strength-damage;
	}
	public boolean isDead(){
		if(strength==0) return true;
		else return false;
	}
	public boolean isNamed(String aName){
		return aName.equals(name);
	}
}
